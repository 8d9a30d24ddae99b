"""Mining Inc's facts. They give prices, odds and what is still owed, so they fit any components."""
