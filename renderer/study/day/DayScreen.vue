<script setup lang="ts">
import { shallowRef } from 'vue';
import type { OutputOf } from '#api/commands';
import { send } from '@/app/send';
import DayTable from './DayTable.vue';

/** Asked once, so that midnight does not change the cards in the player's hand. */
const today = shallowRef<OutputOf<'study.today'>>();
void send('study.today').then((outcome) => (today.value = outcome.ok ? outcome.value : undefined));
</script>

<template>
  <DayTable v-if="today" :today />
</template>
