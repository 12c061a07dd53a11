# What Quarkus's Kubernetes extension cannot generate. The build merges it into target/kubernetes/kubernetes.yml.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: go-referee
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # The shutdown delay, and the time that running requests get to finish.
      terminationGracePeriodSeconds: 70
      containers:
        - name: go-referee
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
            # Without it, a namespace with the "restricted" pod security level refuses the pods.
            seccompProfile:
              type: RuntimeDefault
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: go-referee
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: go-referee
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 75
