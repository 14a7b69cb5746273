# For `promtool test rules`: twenty minutes of each trouble, and the one alert that it must raise.
rule_files: [../../deploy/alerts.yml]
evaluation_interval: 30s
tests:
  - interval: 30s
    input_series:
      - { series: 'up{job="parlour"}', values: 1x40 }
      - { series: 'parlour_database_up', values: 1x40 }
      - { series: 'parlour_overdue_seconds', values: 0x40 }
      - { series: 'parlour_command_seconds_count{outcome="failed"}', values: 0+1x40 }
      - { series: 'parlour_command_seconds_count{outcome="accepted"}', values: 0+999x40 }
      - { series: 'parlour_shed_total', values: 5x40 }
      - { series: 'parlour_errors_logged_total', values: 3x40 }
      - { series: 'parlour_sockets', values: 5000x40 }
      - { series: 'parlour_sockets_limit', values: 10000x40 }
      - { series: 'parlour_workers', values: 1x40 }
      - { series: 'parlour_memory_bytes', values: 600000000x40 }
      - { series: 'parlour_rooms{game="fill",phase="playing"}', values: 900x40 }
      - { series: 'parlour_command_seconds_bucket{le="0.05"}', values: 0+999x40 }
      - { series: 'parlour_command_seconds_bucket{le="1"}', values: 0+1000x40 }
      - { series: 'parlour_command_seconds_bucket{le="+Inf"}', values: 0+1000x40 }
      - { series: 'parlour_deadline_lag_seconds_bucket{le="0.05"}', values: 0+999x40 }
      - { series: 'parlour_deadline_lag_seconds_bucket{le="1"}', values: 0+1000x40 }
      - { series: 'parlour_deadline_lag_seconds_bucket{le="+Inf"}', values: 0+1000x40 }
      - { series: 'parlour_loop_lag_seconds_bucket{le="0.05"}', values: 0+999x40 }
      - { series: 'parlour_loop_lag_seconds_bucket{le="1"}', values: 0+1000x40 }
      - { series: 'parlour_loop_lag_seconds_bucket{le="+Inf"}', values: 0+1000x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: []
  - interval: 30s
    input_series:
      - { series: 'up{job="parlour"}', values: 0x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourDown"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_database_up', values: 0x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourDatabaseAway"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_overdue_seconds', values: 0+30x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourDeadlinesStuck"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_command_seconds_count{outcome="failed"}', values: 0+2x40 }
      - { series: 'parlour_command_seconds_count{outcome="accepted"}', values: 0+98x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourCommandsFailing"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_shed_total', values: 0+60x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourOverloaded"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_errors_logged_total', values: 0+1x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourErrors"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_sockets', values: 9000x40 }
      - { series: 'parlour_sockets_limit', values: 10000x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourSocketsNearLimit"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_memory_bytes', values: 2000000000x40 }
      - { series: 'parlour_workers', values: 1x40 }
      - { series: 'parlour_sockets', values: 100x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourMemoryHigh"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_game_faults_total{game="fill"}', values: 0+1x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourGameFaults"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_rooms{game="fill",phase="set_aside"}', values: 1x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourRoomsSetAside"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_command_seconds_bucket{le="0.05"}', values: 0+900x40 }
      - { series: 'parlour_command_seconds_bucket{le="1"}', values: 0+1000x40 }
      - { series: 'parlour_command_seconds_bucket{le="+Inf"}', values: 0+1000x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourCommandsSlow"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_deadline_lag_seconds_bucket{le="0.05"}', values: 0+900x40 }
      - { series: 'parlour_deadline_lag_seconds_bucket{le="1"}', values: 0+1000x40 }
      - { series: 'parlour_deadline_lag_seconds_bucket{le="+Inf"}', values: 0+1000x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourDeadlinesLate"}', value: 1 }]
  - interval: 30s
    input_series:
      - { series: 'parlour_loop_lag_seconds_bucket{le="0.05"}', values: 0+900x40 }
      - { series: 'parlour_loop_lag_seconds_bucket{le="1"}', values: 0+1000x40 }
      - { series: 'parlour_loop_lag_seconds_bucket{le="+Inf"}', values: 0+1000x40 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="ParlourLoopLag"}', value: 1 }]
