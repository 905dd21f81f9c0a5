"""English as people write it: folding, articles, lists, plurals and safe printing."""
