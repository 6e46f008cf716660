name: Cutting a Rectangle
source: After the task Rectangle Game of IOI 2005
validation: custom interactive
limits:
  memory: 256
