"""What Hardwired 28 prints: game objects turned into finished text for the templates."""
