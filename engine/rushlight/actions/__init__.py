"""What a creature can try: the verbs that have rules, by subject."""
