"""Belt Miner on the home screen, whose cover is drawn and is no file."""

from dataclasses import replace

from app.games.belt_miner.illustrations import COVER
from app.table.home_listing import listing_of

LISTING = replace(listing_of("belt-miner"), cover=COVER)
