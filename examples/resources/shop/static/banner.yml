apiVersion: v1
kind: ConfigMap
metadata:
  name: banner
data:
  text: Free delivery this week
