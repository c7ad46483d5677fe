cli_sources = []
subdir('export')
subdir('frame')
subdir('games')
subdir('records')
subdir('solving')
subdir('source')
subdir('strategies')
