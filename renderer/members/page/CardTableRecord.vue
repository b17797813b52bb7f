<!-- A quiet line on the page of a member who has played at the card table. -->
<script setup lang="ts">
import { computed } from 'vue';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';

const { personId } = defineProps<{ personId: number }>();
const { data: players } = liveQuery('study.players');
const player = computed(() => players.value?.find((each) => each.personId === personId));
</script>

<template>
  <p v-if="player" class="row">
    <span class="muted">{{ t('study.member.played', { count: player.matches }) }}</span>
    <AppButton :to="`/play/your-record?who=${personId}`">{{ t('study.member.open') }}</AppButton>
  </p>
</template>
