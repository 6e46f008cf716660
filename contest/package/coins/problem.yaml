name: Coin Stacks
source: After Codeforces problem 388C
validation: custom
limits:
  memory: 256
