"""Cards, rules and their typesetting, read for faults before they reach paper."""
