$schema: /openshift/cluster-1.yml
# With no automationToken, credentials come from the kubeconfig context of this name.
name: east
serverUrl: https://east.example.com:6443
