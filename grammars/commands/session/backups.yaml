language: en
topic: campaigns
intents:
  restore_backup:
    examples: [restore the backup]
    weight: 0.1
    data:
    - sentences:
      - "[yes] (restore|use|load|open|accept|recover) [from] [the|my|that] [last|latest] (backup|back up)"
      - "[yes] (play on|go on|carry on|continue) (from|with) [the] (backup|back up)"
      - (restore|recover) [the|my|this] campaign [from [the] (backup|back up)]
