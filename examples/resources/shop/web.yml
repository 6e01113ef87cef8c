apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {{ replicas }}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: registry.example.com/shop/web:{{ tag }}
          env:
            - name: NAMESPACE
              value: {{ resource.namespace.name }}
          envFrom:
            - secretRef:
                name: database
