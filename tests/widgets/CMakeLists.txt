# Each is a program that drives the real window.
