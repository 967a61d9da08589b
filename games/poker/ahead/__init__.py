"""What the next hands add to ICM, which values a table as if they were never played.

Start at `once_round`. It sends `paths` through a few more hands. For each hand, `endings` lists
how it can end, and `quick_solver` says how likely each ending is when hands come in `bands`.
"""
