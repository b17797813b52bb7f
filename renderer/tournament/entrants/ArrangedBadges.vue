<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import { t } from '@/app/words';
import AppBadge from '@/ui/AppBadge.vue';
import { openRoundName } from '../wording';

defineProps<{ overview: Overview; entrantId: number }>();
</script>

<template>
  <AppBadge
    v-for="(round, index) in overview.arranged.filter((each) => each.entrantId === entrantId)"
    :key="index"
    tone="swords"
  >
    {{
      t('formats.arrange.badge', {
        round: openRoundName(round),
        kind: t(`formats.arrange.kinds.${round.kind ?? 'plays'}`),
      })
    }}
  </AppBadge>
</template>
