name: The Best Block
source: After Code Golf question 55197
validation: custom
limits:
  memory: 256
