subdir('determinant')
subdir('gomoku')
subdir('lines')
subdir('stones')
