"""What people type or save: score sheets, scenes, records and disc sets."""
