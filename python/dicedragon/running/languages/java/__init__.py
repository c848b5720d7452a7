"""Java. A JVM is slow to start, so `hosts` keeps one up to compile and others to run cases."""
