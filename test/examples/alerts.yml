# For `promtool test rules`. Each test lists every alert that is firing.
rule_files:
  - ../../examples/monitoring/alerts.yml
tests:
  - name: one small tenant loses every event, while the others succeed
    interval: 1m
    input_series:
      - { series: 'partyflow_requests_total{outcome="handled",status="2xx"}', values: 0+1000x110 }
      - { series: 'partyflow_requests_total{outcome="refused",status="5xx"}', values: 0+1x110 }
      - { series: 'partyflow_consecutive_failures{tenant="acme"}', values: 0+1x110 }
      - { series: 'partyflow_consecutive_failures{tenant="other"}', values: 0x110 }
    promql_expr_test:
      - { expr: 'ALERTS{alertstate="firing"}', eval_time: 9m, exp_samples: [] }
      - expr: ALERTS{alertstate="firing"}
        eval_time: 11m
        exp_samples:
          - { labels: 'ALERTS{alertname="PartyFlowFailingInARow",alertstate="firing",tenant="acme"}', value: 1 }

  - name: 195 jobs wait behind a pause and a cap
    interval: 1m
    input_series:
      - { series: 'partyflow_inbox_jobs{state="waiting"}', values: 195x30 }
      - { series: 'partyflow_inbox_jobs{state="failed"}', values: 0x30 }
      - { series: partyflow_inbox_oldest_job_seconds, values: 0+60x30 }
      - { series: partyflow_inbox_workers, values: 2x30 }
      - { series: partyflow_inbox_up, values: 1x30 }
    promql_expr_test:
      - expr: ALERTS{alertstate="firing"}
        eval_time: 12m
        exp_samples:
          - { labels: 'ALERTS{alertname="PartyFlowInboxBehind",alertstate="firing"}', value: 1 }

  - name: a healthy day, with a few failures, repeats and short waits
    interval: 5m
    input_series:
      - { series: 'partyflow_requests_total{outcome="handled",status="2xx"}', values: 0+5000x288 }
      - { series: 'partyflow_requests_total{outcome="failed",status="5xx"}', values: 0+5x288 }
      - { series: partyflow_repeats_total, values: 0+20x288 }
      - { series: 'partyflow_duration_seconds_bucket{le="0.5"}', values: 0+4990x288 }
      - { series: 'partyflow_duration_seconds_bucket{le="+Inf"}', values: 0+5005x288 }
      - { series: 'partyflow_consecutive_failures{tenant="a"}', values: 0x100 6 0x187 }
      - { series: 'partyflow_consecutive_failures{tenant="b"}', values: 0x100 6 0x187 }
      - { series: 'partyflow_inbox_jobs{state="retrying"}', values: 2x288 }
      - { series: 'partyflow_inbox_jobs{state="failed"}', values: 0x288 }
      - { series: partyflow_inbox_oldest_job_seconds, values: 3x100 120 3x187 }
      - { series: partyflow_inbox_workers, values: 2x288 }
      - { series: partyflow_inbox_up, values: 1x288 }
    promql_expr_test:
      - { expr: 'max_over_time(ALERTS{alertstate="firing"}[24h])', eval_time: 24h, exp_samples: [] }
