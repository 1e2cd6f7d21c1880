"""What the tests and benchmarks run the real bot against: a stand-in for Discord, and a throwaway PostgreSQL."""
