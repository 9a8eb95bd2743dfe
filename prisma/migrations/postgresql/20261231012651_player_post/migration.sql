-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "post" TEXT;
