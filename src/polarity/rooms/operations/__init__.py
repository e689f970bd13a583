"""What the page can ask for. Each takes the rooms, or the visit that `Rooms.enter` gave."""
