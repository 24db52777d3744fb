"""From marks to grades: store keeps them, policy adjusts them, and the rest write them out."""
