<!-- What Truco's calls pay, accepted and declined. -->
<script setup lang="ts">
import type { CallStake } from '#engine/games/truco/rule-book';
import { t } from '@/app/words';

defineProps<{ stakes: readonly CallStake[] }>();
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th scope="col">{{ t('learn.shown.calls') }}</th>
        <th scope="col" class="number">{{ t('play.sayings.quiero') }}</th>
        <th scope="col" class="number">{{ t('play.sayings.no-quiero') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ calls, accepted, declined }, index) in stakes" :key="index">
        <th scope="row">{{ calls.map((call) => t(`play.sayings.${call}`)).join(' + ') }}</th>
        <td class="number">{{ accepted ?? t('learn.shown.falta') }}</td>
        <td class="number">{{ declined }}</td>
      </tr>
    </tbody>
  </table>
</template>
