subdir('notation')
