"""Mining Inc's rivals: a script, an evaluation and the levels."""
