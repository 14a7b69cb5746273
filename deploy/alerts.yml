# Prometheus alert rules. docs/operations.md says what to do about each.
groups:
  - name: parlour
    rules:
      - alert: ParlourDown
        expr: up{job="parlour"} == 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} does not answer." }

      - alert: ParlourDatabaseAway
        expr: parlour_database_up == 0
        for: 30s
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} cannot reach its database." }

      - alert: ParlourDeadlinesStuck
        expr: max(parlour_overdue_seconds) > 5
        for: 1m
        labels: { severity: page }
        annotations: { summary: "Deadlines are due, and no server fires them." }

      - alert: ParlourCommandsFailing
        expr: >
          sum by (instance) (rate(parlour_command_seconds_count{outcome="failed"}[5m]))
          > 0.01 * sum by (instance) (rate(parlour_command_seconds_count[5m]))
        for: 5m
        labels: { severity: page }
        annotations: { summary: "Over 1% of commands on {{ $labels.instance }} end with an unknown outcome." }

      - alert: ParlourOverloaded
        expr: rate(parlour_shed_total[5m]) > 1
        for: 5m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} is turning callers away." }

      - alert: ParlourErrors
        expr: rate(parlour_errors_logged_total[10m]) > 0
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.instance }} has logged an error." }

      - alert: ParlourCommandsSlow
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(parlour_command_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "One command in 100 takes over 250 ms on {{ $labels.instance }}." }

      - alert: ParlourDeadlinesLate
        expr: histogram_quantile(0.99, sum by (le) (rate(parlour_deadline_lag_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "One deadline in 100 fires over 500 ms late." }

      - alert: ParlourLoopLag
        expr: histogram_quantile(0.99, rate(parlour_loop_lag_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "Workers on {{ $labels.instance }} are short of processor time." }

      - alert: ParlourSocketsNearLimit
        expr: parlour_sockets > 0.8 * parlour_sockets_limit
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.instance }} has used 80% of its sockets." }

      - alert: ParlourMemoryHigh
        expr: parlour_memory_bytes > 1e9 * parlour_workers + 100e3 * parlour_sockets
        for: 15m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.instance }} holds more memory than its sockets explain." }

      - alert: ParlourGameFaults
        expr: sum by (game) (rate(parlour_game_faults_total[10m])) > 0
        labels: { severity: ticket }
        annotations: { summary: "The rules of {{ $labels.game }} raise exceptions." }

      - alert: ParlourRoomsSetAside
        expr: max by (game) (parlour_rooms{phase="set_aside"}) > 0
        labels: { severity: ticket }
        annotations: { summary: "Rooms of {{ $labels.game }} have been set aside." }
