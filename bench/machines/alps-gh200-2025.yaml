format: 1
extends: gh200-slingshot
summary: "Alps: 4 GH200, 4 Slingshot NICs (data of boeschf and eth-cscs)"
