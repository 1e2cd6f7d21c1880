"""One folder for each feature, with its commands, its views and its queries."""
