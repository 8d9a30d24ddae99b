"""Time Miners' facts. They tell ships, elements and goals by their numbers, never by their ids."""
