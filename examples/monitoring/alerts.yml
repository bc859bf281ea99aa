# Alert rules for the metrics of observe.ts and observe-inbox.ts. The thresholds are starting points.
groups:
  - name: partyflow
    rules:
      # This fires well before PartyFlow disables the tenant's webhook, which it does at 100.
      - alert: PartyFlowFailingInARow
        expr: sum by (tenant) (partyflow_consecutive_failures) >= 10
      - alert: PartyFlowServerErrors
        expr: sum(rate(partyflow_requests_total{status="5xx"}[5m])) / sum(rate(partyflow_requests_total[5m])) > 0.01
        for: 5m
      - alert: PartyFlowSlowHandler
        expr: histogram_quantile(0.95, sum by (le) (rate(partyflow_duration_seconds_bucket[5m]))) > 2.5
        for: 5m
      - alert: PartyFlowRepeats
        expr: sum(rate(partyflow_repeats_total[15m])) / sum(rate(partyflow_requests_total[15m])) > 0.05
        for: 15m

  - name: partyflow-inbox
    rules:
      - alert: PartyFlowDeadLetters
        expr: max(partyflow_inbox_jobs{state="failed"}) > 0
      - alert: PartyFlowJobsFailing
        expr: max(partyflow_inbox_jobs{state="retrying"}) > 10
        for: 10m
      # The age includes jobs that wait for a pause, a slot or their turn.
      - alert: PartyFlowInboxBehind
        expr: max(partyflow_inbox_oldest_job_seconds) > 300
        for: 5m
      - alert: PartyFlowNoWorker
        expr: max(partyflow_inbox_workers) == 0
        for: 5m
      - alert: PartyFlowInboxDown
        expr: min(partyflow_inbox_up) == 0
        for: 1m
