<script setup lang="ts">
import type { LessonName } from '#engine/learn/lesson';
import { liveQuery } from '@/app/live-query';
import LessonTable from './LessonTable.vue';

const { name } = defineProps<{ name: LessonName }>();
const { data: lesson } = liveQuery('learn.lesson', () => ({ name }));
</script>

<template>
  <LessonTable v-if="lesson" :name :lesson />
</template>
