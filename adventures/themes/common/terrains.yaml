# Where each theme can be found.
terrains:
  abbey: [water]
  baths: [road, forest, water, cold]
  gaol: [road, forest, water, desert, cold]
  menagerie: [road, forest]
  mine: [road, forest, desert, cold]
  observatory: [road, forest, desert, cold]
  theatre: [road, forest]
  tomb: [road, desert]
