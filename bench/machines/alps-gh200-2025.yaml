format: 1
extends: gh200-slingshot
summary: "Alps: 4 GH200 with 6 NVLinks between each two, 4 Slingshot NICs"
