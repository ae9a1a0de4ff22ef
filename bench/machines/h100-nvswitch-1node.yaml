format: 1
extends: dgx-h100
summary: "One node of 8 H100 on NVSwitch (data of ai-dynamo/aiconfigurator)"
