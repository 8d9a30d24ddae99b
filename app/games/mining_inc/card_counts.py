"""Counting the cards. It works from a view alone, and so can tell no secret."""

from collections import Counter

from engine.games.mining_inc.components import Components, copies_of
from engine.games.mining_inc.events import Card
from engine.games.mining_inc.kinds import PLAYED_CARDS
from engine.games.mining_inc.notation import home_face
from engine.games.mining_inc.view import MiningIncView


def all_cards(components: Components) -> Counter[Card]:
    faces = enumerate(components.faces[: components.face_count])
    return Counter({Card(face.deck, face.kind): copies_of(components, n) for n, face in faces})


def unseen_cards(view: MiningIncView) -> Counter[Card]:
    """Those that are face down to the viewer, in a deck or in a hand."""
    components, seen = view.components, Counter[Card]()
    for deck, pile in enumerate(view.decks):
        seen.update(Card(deck, kind) for kind in (*pile.cards, *pile.discards))
    for own in view.players:
        seen.update(own.hand)
        in_play = [kind for track, kind in PLAYED_CARDS.items() if own.levels[track]]
        for kind in in_play if own.treasure is None else [*in_play, own.treasure]:
            seen[Card(components.faces[home_face(components, kind)].deck, kind)] += 1
    return all_cards(components) - seen
