"""What /game, /league and /privacy share: players, stored games, and who may change them."""
