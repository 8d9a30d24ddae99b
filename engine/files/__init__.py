"""Game files and components: reading, checking and writing them."""
