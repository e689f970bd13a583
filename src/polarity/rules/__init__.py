"""The rules of play: pure functions over immutable values, which never see a magnet."""
