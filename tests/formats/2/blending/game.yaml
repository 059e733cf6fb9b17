format: 1
front: front.yaml
