# The smallest Cram boards whose values nobody has published, for a cluster. docs/performance.md estimates their cost.
#   on each machine:  nimber worker --redis redis://HOST --memory 200G
#   on one:           nimber sweep --plan plans/open-boards.yaml --redis redis://HOST --db open-boards.db
# Running it again goes on from the stored facts. The published boards come first: they try the cluster on known
# values (5x12 is 3 and 6x9 is 1, by P. Beling), and the larger boards reuse what they prove.
- { sweep: cram, rows: 5, cols: 10..13 }
- { sweep: cram, rows: 6, cols: [7, 9, 11] }
- table: cram
