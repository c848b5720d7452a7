"""The JDK: its compiler and its hosts, which stay up since a JVM is so slow to start."""
