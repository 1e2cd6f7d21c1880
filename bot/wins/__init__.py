"""What the four scoring commands share: their options, claims, comparisons and buttons."""
