"""What people type or save: score sheets and scenes."""
