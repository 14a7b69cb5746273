global:
  scrape_interval: 15s
  evaluation_interval: 15s

# Alerts show at /alerts. To have them sent somewhere, add an Alertmanager under `alerting`.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: parlour
    authorization:
      credentials_file: /run/secrets/metrics_token
    static_configs:
      - targets: ["node1:8000", "node2:8000"]
