"""Brings a save of an older format up to this one, whole. Each `N.json` here is the schema that format N stores."""
