"""The only place that runs turns, timers and triggers, and the tactics of monsters and companions."""
