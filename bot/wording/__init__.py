"""Words, tables and pictures that the views of several features share."""
