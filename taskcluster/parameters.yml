# Stands for a push, so that the graph can be generated offline:
#   TASKCLUSTER_ROOT_URL=http://localhost taskgraph full --parameters taskcluster/parameters.yml
base_repository: https://github.com/OWNER/profsym
head_repository: https://github.com/OWNER/profsym
project: profsym
level: '1'
tasks_for: github-push
files_changed: []
